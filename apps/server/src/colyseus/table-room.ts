// The one Colyseus room class, for both games. It carries messages, and decides nothing.
import { CLOSE } from "@going-once/protocol";
import type { Refusal, Result } from "@going-once/rules";
import { personOf, type Room as RoomState } from "@going-once/rules/room";
import { type Client, ClientState, Protocol, Room } from "colyseus";
import { SECOND } from "../clock.ts";
import { refuse } from "../refusals.ts";
import { Conversation } from "../rooms/conversation.ts";
import type { Ticket } from "../rooms/directory.ts";
import { LiveRoom, type Owner } from "../rooms/live-room.ts";
import { type Errand, type ErrandInput, type ErrandOutput, Reception } from "../rooms/reception.ts";
import type { Services } from "../services.ts";
import { decodeFrame, encodeFrame } from "./frames.ts";
import { fitBuffers, RosterState, updateRoster } from "./roster.ts";
import { SocketViewer } from "./socket-viewer.ts";

/** How long a new socket has to confirm its join. */
const JOINING_TIME = 10 * SECOND;

interface Guest {
  readonly conversation: Conversation;
  readonly joining: NodeJS.Timeout;
}

/** Colyseus's own fields, by session id. */
interface Reservations {
  reservedSeats: Record<string, unknown>;
  reservedSeatTimeouts: Record<string, NodeJS.Timeout>;
}

// Colyseus declares this method private. Replacing it is the only way to see a frame before it is unpacked.
const Base = Room as unknown as new () => Omit<Room<RosterState>, never>;
const colyseusOnMessage = Reflect.get(Room.prototype, "_onMessage") as (
  client: Client,
  frame: Buffer,
) => void;

export class TableRoom extends Base {
  override state = new RosterState();
  // The roster is flushed after a commit, and the live room decides when it is idle.
  override patchRate = 0;
  override autoDispose = false;

  live: LiveRoom | null = null;
  private opening: Promise<Result<LiveRoom>> | null = null;
  private readonly guests = new Map<Client, Guest>();

  /** Claims the room's next epoch for this Colyseus room, and loads it. Null if somebody else got there first. */
  async open(services: Services, { code, epoch }: Owner): Promise<Result<LiveRoom> | null> {
    const claimed = services.store.claimRoom(code, epoch, this.roomId);
    const venue = {
      encode: encodeFrame,
      showRoster: (room: RoomState) => this.showRoster(room),
      closed: () => this.dispose(),
    };
    this.opening = claimed.then((won) =>
      won ? LiveRoom.load(services, { code, epoch: epoch + 1 }, venue) : refuse("unavailable"),
    );
    try {
      const loaded = await this.opening;
      if (loaded.ok) this.live = loaded.value;
      return (await claimed) ? loaded : null;
    } finally {
      if (!this.live) this.dispose();
    }
  }

  /** Called through Colyseus, from whichever process took the HTTP request. */
  async errand<Name extends Errand>(
    name: Name,
    input: ErrandInput<Name>,
  ): Promise<ErrandOutput<Name> | Refusal> {
    const loaded = await this.opening;
    if (!loaded?.ok) return loaded ?? refuse("unavailable");
    const reception = new Reception(loaded.value);
    return (reception[name] as (given: ErrandInput<Name>) => Promise<ErrandOutput<Name>>).call(
      reception,
      input,
    );
  }

  override onJoin = (client: Client, _options: unknown, ticket: Ticket): void => {
    if (!this.live) throw new Error("The room is not open.");
    const { limits, counts } = this.live.services;
    const viewer = new SocketViewer(client, ticket, limits.unsentBytes);
    const joining = setTimeout(() => viewer.close(CLOSE.reconnect), JOINING_TIME);
    const conversation = new Conversation(this.live, viewer);
    viewer.answerPings(() => conversation.admit() === "allowed");
    // Answering the server's heartbeat costs a client none of its commands, but pongs can be a flood too.
    client.ref.on("pong", () => conversation.tolerate());
    this.guests.set(client, { conversation, joining });
    counts.connections++;
    this.showRoster(this.live.room);
  };

  override onLeave = (client: Client): void => {
    const guest = this.guests.get(client);
    if (!guest || !this.live) return;
    this.guests.delete(client);
    clearTimeout(guest.joining);
    this.live.services.counts.connections--;
    this.live.detach(guest.conversation.viewer);
  };

  _onMessage(client: Client, frame: Buffer): void {
    const guest = this.guests.get(client);
    if (!guest || !this.live) return;
    const { conversation } = guest;
    try {
      if (client.state === ClientState.JOINING && frame[0] === Protocol.JOIN_ROOM) {
        if (conversation.admit() === "dropped") return;
        clearTimeout(guest.joining);
        // This sends the roster, which a withdrawn token must not get.
        const { person, tokenHash } = conversation.viewer;
        if (personOf(this.live.room, person)?.tokenHash === tokenHash)
          colyseusOnMessage.call(this, client, frame);
        this.live.attach(conversation.viewer);
      } else if (frame[0] === Protocol.LEAVE_ROOM) {
        if (conversation.admit() !== "dropped") conversation.viewer.close(Protocol.WS_CLOSE_CONSENTED);
      } else {
        const { type, text } = decodeFrame(frame);
        conversation.receive(type, text, frame.length);
      }
    } catch (err) {
      // Thrown from here, it would reach the socket's event handler and end the process.
      const { counts, log } = this.live.services;
      counts.faults++;
      log.error({ room: this.live.code, err }, "a fault in a connection");
      conversation.viewer.close(CLOSE.reconnect);
    }
  }

  /** With no clients, Colyseus drops a change and keeps its cached copy of the state. So it waits for one. */
  private showRoster(room: RoomState): void {
    if (this.clients.length === 0) return;
    updateRoster(this.state, room);
    fitBuffers(Reflect.get(this as object, "_serializer"), room);
    this.broadcastPatch();
  }

  private dispose(): void {
    // Colyseus would wait for every reservation to lapse, and hold up a server that is stopping.
    const seats = this as unknown as Reservations;
    for (const timer of Object.values(seats.reservedSeatTimeouts)) clearTimeout(timer);
    seats.reservedSeats = {};
    void this.disconnect(CLOSE.reconnect);
  }
}
