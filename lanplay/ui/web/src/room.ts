import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Model, Offer, Preferences } from "./models";

export interface Room {
  model: Model;
  preferences: Preferences;
  /** The value is the offer's `arg`, unless given. False if it could not be sent. */
  use(offer: Offer | string, value?: string, sure?: boolean): boolean;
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
