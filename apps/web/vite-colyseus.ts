// Leaves out the parts of colyseus.js that a page never runs. Check each against its source before changing its version.
import type { Plugin } from "vite";

/** Colyseus offers browsers only CommonJS, from which unused code cannot be dropped. Its ES modules work too. */
const modules: Plugin = {
  name: "colyseus-modules",
  apply: "build",
  enforce: "pre",
  resolveId: {
    filter: { id: /^colyseus\.js$/ },
    async handler(name, importer) {
      const found = await this.resolve(name, importer);
      return found?.id.replace(/build\/cjs\/index\.js$/, "build/esm/index.mjs");
    },
  },
};

/** By the name that colyseus.js imports. */
const STAND_INS: Readonly<Record<string, string>> = {
  // Our own routes make rooms and check tokens, and our sockets are WebSockets.
  "./Auth.mjs": "export class Auth {}",
  "./HTTP.mjs": "export class HTTP {}",
  "./transport/H3Transport.mjs": "export class H3TransportTransport {}",
  // Pages take the roster as patches, so there is no state to decode. Only the frames' headers are in its format.
  "./serializer/SchemaSerializer.mjs": `
    import { NoneSerializer } from "./serializer/NoneSerializer.mjs";
    export class SchemaSerializer extends NoneSerializer { decoder = { root: {} }; }
    export const getStateCallbacks = undefined;`,
  "@colyseus/schema": `
    export { encode } from "../../../@colyseus/schema/lib/encoding/encode.js";
    export { decode } from "../../../@colyseus/schema/lib/encoding/decode.js";`,
  // Pages send only bytes, for which a room uses the packer as a buffer. The usual unpacker tries eval, which the
  // Content-Security-Policy refuses and reports.
  "@colyseus/msgpackr": `
    export { unpack } from "@colyseus/msgpackr/unpack-no-eval";
    export class Packr {
      buffer = new Uint8Array(256);
      encode() {}
      useBuffer(buffer) { this.buffer = buffer; }
    }`,
};

const MARK = "?stand-in=";

const standIns: Plugin = {
  name: "colyseus-stand-ins",
  apply: "build",
  enforce: "pre",
  resolveId(name, importer) {
    const isReplaced = name in STAND_INS && importer?.includes("/colyseus.js/build/esm/");
    // A file of colyseus.js's own lends its place, so that a stand-in can import what colyseus.js can.
    return isReplaced
      ? `${importer?.replace(/\/esm\/.*/, "/esm/index.mjs")}${MARK}${encodeURIComponent(name)}`
      : null;
  },
  load(id) {
    const [, name] = id.split(MARK);
    return name ? STAND_INS[decodeURIComponent(name)] : null;
  },
};

export function colyseus(): Plugin[] {
  return [standIns, modules];
}
