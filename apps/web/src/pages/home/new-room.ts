import type { NewRoom } from "@going-once/protocol";
import { useLocation } from "wouter";
import { i18n } from "#i18n";
import { useRequest } from "../../api/request.ts";
import { api } from "../../api/site.ts";
import { once } from "../../device/once.ts";
import { myName, saveTicket } from "../../device/visits.ts";

interface NewRoomRequest extends ReturnType<typeof useRequest> {
  /** Goes into a room as its host. */
  enter(room: { code: string; token: string }): void;
  /** Opens a room for other people, in this screen's language, and goes into it. */
  open(room: Pick<NewRoom, "game" | "preset"> & { name: string }): void;
}

export function useNewRoom(): NewRoomRequest {
  const [, navigate] = useLocation();
  const request = useRequest();
  const enter: NewRoomRequest["enter"] = ({ code, token }) => {
    saveTicket("seat", code, { token });
    navigate(`/r/${code}`);
  };
  const open: NewRoomRequest["open"] = (room) =>
    void request.attempt(
      () =>
        once(room.preset ?? "room", (key) =>
          api.openRoom({ ...room, party: true, language: i18n.locale, key }),
        ),
      (opened) => {
        myName.set(room.name.trim());
        enter(opened);
      },
    );
  return { ...request, enter, open };
}
