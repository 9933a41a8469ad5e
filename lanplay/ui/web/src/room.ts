import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Model, Offer, Preferences } from "./models";

export interface Room {
  model: Model;
  preferences: Preferences;
  /** Takes an offer, or the one with that id. The value is the offer's `arg`, unless given. */
  use(offer: Offer | string, value?: string, sure?: boolean): void;
  /** Something was used that the model does not reflect yet. */
  pending: boolean;
}

export const RoomContext = createContext<Room | null>(null);

export function useRoom(): Room {
  return useContext(RoomContext) as Room;
}

export function findOffer(model: Model, id: string): Offer | undefined {
  return model.offers.find((offer) => offer.id === id);
}
