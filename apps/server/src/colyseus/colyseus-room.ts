// The one Colyseus room class, for every game. It carries messages, and decides nothing.
import { CLOSE } from "@going-once/protocol";
import type { Result } from "@going-once/rules";
import { english } from "@going-once/rules/english";
import { ROOM_RPC } from "@going-once/rules/format-1";
import { personOf, type Room as RoomState } from "@going-once/rules/room";
import { type Client, ClientState, Protocol, Room } from "colyseus";
import { SECOND } from "../platform/clock.ts";
import { refuse } from "../platform/messages.ts";
import { Connection } from "../rooms/connections/connection.ts";
import { LiveRoom, type Owner } from "../rooms/live-room.ts";
import type { Ticket } from "../rooms/rpc/room-rpc.ts";
import { RoomRpc, type RpcInput, type RpcMethod } from "../rooms/rpc/room-rpc.ts";
import type { Services } from "../rooms/services.ts";
import { decodeFrame, encodeFrame } from "./frames.ts";
import { fitBuffers, RosterState, type Serializer, shareHandshake, updateRoster } from "./roster.ts";
import { RosterPatches } from "./roster-patches.ts";
import { SocketViewer } from "./socket-viewer.ts";

/** How long a new socket has to confirm its join. */
const JOINING_TIME = 10 * SECOND;

interface Attached {
  readonly connection: Connection;
  readonly viewer: SocketViewer;
  readonly ticket: Ticket;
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

export class ColyseusRoom extends Base {
  override state = new RosterState();
  // The roster is flushed after a commit, and the live room decides when it is idle.
  override patchRate = 0;
  override autoDispose = false;

  live: LiveRoom | null = null;
  private opening: Promise<Result<LiveRoom>> | null = null;
  private readonly attached = new Map<Client, Attached>();
  private readonly rosterPatches = new RosterPatches();

  /** Claims the room's next epoch for this Colyseus room, and loads it. Null if somebody else got there first. */
  async open(services: Services, { code, epoch }: Owner): Promise<Result<LiveRoom> | null> {
    const claimed = services.store.claimRoom(code, epoch, this.roomId);
    const transport = {
      encode: encodeFrame,
      showRoster: (room: RoomState) => this.showRoster(room),
      closed: () => this.dispose(),
    };
    this.opening = claimed.then((won) =>
      won ? LiveRoom.load(services, { code, epoch: epoch + 1 }, transport) : refuse("unavailable"),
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
  async [ROOM_RPC]<Name extends RpcMethod>(name: Name, input: RpcInput<Name>): Promise<object> {
    const loaded = (await this.opening) ?? refuse("unavailable");
    const reply = loaded.ok ? await new RoomRpc(loaded.value).call(name, input) : loaded;
    return reply.ok ? reply : { ...reply, message: english(reply) };
  }

  override onJoin = (client: Client, _options: unknown, ticket: Ticket): void => {
    if (!this.live) throw new Error("The room is not open.");
    const { limits, counts } = this.live.services;
    const viewer = new SocketViewer(client, ticket, limits.unsentBytes);
    const joining = setTimeout(() => viewer.close(CLOSE.reconnect), JOINING_TIME);
    const { live } = this;
    const connection = new Connection(live, viewer, () => this.rosterPatches.widen(viewer, live.room));
    viewer.answerPings(() => connection.admit() === "allowed");
    // Pongs do not use up a client's commands, but a flood of them still closes the socket.
    client.ref.on("pong", () => connection.tolerate());
    this.attached.set(client, { connection, viewer, ticket, joining });
    counts.connections++;
    shareHandshake(this.serializer);
    if (viewer.getsState) this.showState(live.room);
  };

  override onLeave = (client: Client): void => {
    const entry = this.attached.get(client);
    if (!entry || !this.live) return;
    this.attached.delete(client);
    this.rosterPatches.remove(entry.viewer);
    clearTimeout(entry.joining);
    this.live.services.counts.connections--;
    this.live.detach(entry.connection.viewer);
  };

  _onMessage(client: Client, frame: Buffer): void {
    const entry = this.attached.get(client);
    if (!entry || !this.live) return;
    const { connection } = entry;
    try {
      if (client.state === ClientState.JOINING && frame[0] === Protocol.JOIN_ROOM) {
        if (connection.admit() === "dropped") return;
        const { live } = this;
        entry.viewer.together(() => this.welcome(live, client, entry, frame));
      } else if (frame[0] === Protocol.LEAVE_ROOM) {
        if (connection.admit() !== "dropped") connection.viewer.close(Protocol.WS_CLOSE_CONSENTED);
      } else {
        const { type, text } = decodeFrame(frame);
        connection.receive(type, text, frame.length);
      }
    } catch (err) {
      // Thrown from here, it would reach the socket's event handler and end the process.
      const { counts, log } = this.live.services;
      counts.faults++;
      log.error({ room: this.live.code, err }, "a fault in a connection");
      connection.viewer.close(CLOSE.reconnect);
    }
  }

  private welcome(
    live: LiveRoom,
    client: Client,
    { viewer, ticket, joining }: Attached,
    frame: Buffer,
  ): void {
    clearTimeout(joining);
    // This sends the roster, which a withdrawn token must not get.
    if (personOf(live.room, ticket.person)?.tokenHash === ticket.tokenHash) {
      if (ticket.roster) this.rosterPatches.add(viewer, live.room, ticket.roster === "short");
      colyseusOnMessage.call(this, client, frame);
    }
    live.attach(viewer);
  }

  private get serializer(): Serializer {
    return Reflect.get(this as object, "_serializer");
  }

  private showRoster(room: RoomState): void {
    const isRead = [...this.attached.values()].some(({ viewer }) => viewer.getsState);
    // With nobody connected, Colyseus would also drop the change, and keep a stale cached state.
    if (isRead && this.clients.length > 0) this.showState(room);
    this.rosterPatches.show(room);
  }

  private showState(room: RoomState): void {
    updateRoster(this.state, room);
    fitBuffers(this.serializer, room);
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
