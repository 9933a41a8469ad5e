// The page's own words, which the server writes into it in every language.

import type { Word } from "./models";

type Words = Record<Word, string> & { language_name: string; cards: string[] };

const all: Record<string, Words> = JSON.parse(document.getElementById("words")?.textContent ?? "");
let words = all.en as Words;

export const languages = Object.entries(all).map(([id, own]) => ({ id, label: own.language_name }));

export function browserLanguage(): string {
  return navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in all) ?? "en";
}

export function speak(language: string) {
  words = all[language] ?? words;
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
}

/** `fields` fill in its `{names}`. */
export function word(key: Word, fields: Record<string, string | number> = {}): string {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => String(fields[name]));
}

export function cardName(card: number): string {
  return words.cards[card] ?? "";
}
