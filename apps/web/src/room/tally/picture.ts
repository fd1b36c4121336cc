// Draws the result as a picture to share. It is the size of a link's preview.

import { nth } from "@going-once/rules";
import { t } from "@lingui/core/macro";

export const WIDTH = 1200;
export const HEIGHT = 630;

export interface Result {
  readonly game: string;
  readonly verdict: string;
  readonly points: string;
  /** The faces of a row of pieces. */
  readonly trophy: readonly string[];
  /** Best first. */
  readonly rows: readonly { place: number; name: string; colour: string; score: string }[];
}

type Pen = CanvasRenderingContext2D;

const COLOURS = { wood: "#4a2117", ivory: "#fbf3dc", ebony: "#26190f", brass: "#edbf5a", side: "#c4a76c" };
const uprightFont = (size: number): string => `700 ${size}px Fraunces, Georgia, serif`;
const italicFont = (size: number): string => `italic 600 ${size}px Fraunces, Georgia, serif`;
export const FONTS = [uprightFont(10), italicFont(10)];

const LEFT = { middle: 370, width: 600 };
const LIST = { left: 710, width: 430, height: 510 };

/** Text that is too wide is set smaller. */
function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  font: typeof uprightFont,
  size: number,
  width: number,
): void {
  pen.font = font(size);
  pen.font = font(size * Math.min(1, width / pen.measureText(text).width));
  pen.fillText(text, x, y);
}

function slab(
  pen: Pen,
  fill: string | CanvasGradient,
  ...box: [number, number, number, number, number]
): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(...box);
  pen.fill();
}

function drawTable(pen: Pen): void {
  const felt = pen.createRadialGradient(LEFT.middle, 280, 60, LEFT.middle, 280, 900);
  felt.addColorStop(0, "#1d6d51");
  felt.addColorStop(1, "#0b3527");
  slab(pen, COLOURS.wood, 0, 0, WIDTH, HEIGHT, 0);
  slab(pen, COLOURS.brass, 18, 18, WIDTH - 36, HEIGHT - 36, 26);
  slab(pen, felt, 21, 21, WIDTH - 42, HEIGHT - 42, 23);
}

function drawTrophy(pen: Pen, faces: readonly string[]): void {
  const pitch = Math.min(124, LEFT.width / faces.length);
  const size = pitch * 0.92;
  for (const [at, face] of faces.entries()) {
    const offset = at - (faces.length - 1) / 2;
    pen.save();
    pen.translate(LEFT.middle + offset * pitch, 440 + (40 * offset ** 2) / faces.length ** 2);
    pen.rotate((0.3 * offset) / faces.length);
    slab(pen, COLOURS.side, -size / 2, -size / 2, size, size, size / 6);
    slab(pen, COLOURS.ivory, -size / 2, -size / 2, size, size * 0.93, size / 6);
    pen.fillStyle = COLOURS.ebony;
    write(pen, face, 0, 0, uprightFont, size * 0.64, size * 0.85);
    pen.restore();
  }
}

function drawRows(pen: Pen, rows: Result["rows"]): void {
  const pitch = Math.min(92, LIST.height / rows.length);
  const size = Math.min(38, pitch * 0.58);
  for (const [at, { place, name, colour, score }] of rows.entries()) {
    const y = HEIGHT / 2 + (at - (rows.length - 1) / 2) * pitch;
    const badge = size * 1.2;
    const isFirst = place === nth(rows, 0).place;
    slab(
      pen,
      isFirst ? COLOURS.brass : COLOURS.ivory,
      LIST.left,
      y - pitch * 0.44,
      LIST.width,
      pitch * 0.88,
      10,
    );
    slab(pen, COLOURS.ebony, LIST.left + 13, y - badge / 2 - 1, badge + 2, badge + 2, badge);
    slab(pen, colour, LIST.left + 14, y - badge / 2, badge, badge, badge);
    pen.fillStyle = COLOURS.ebony;
    pen.textAlign = "center";
    write(pen, String(place), LIST.left + 14 + badge / 2, y + 1, uprightFont, size * 0.7, badge);
    pen.textAlign = "left";
    write(pen, name, LIST.left + 28 + badge, y + 1, uprightFont, size, LIST.width - badge - 130);
    pen.textAlign = "right";
    write(pen, score, LIST.left + LIST.width - 16, y + 1, uprightFont, size * 1.1, 80);
  }
}

export function drawResult(pen: Pen, { game, verdict, points, trophy, rows }: Result): void {
  drawTable(pen);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = COLOURS.brass;
  write(pen, game, LEFT.middle, 100, uprightFont, 40, LEFT.width);
  write(pen, points, LEFT.middle, 305, italicFont, 46, LEFT.width);
  write(
    pen,
    t({ message: "Going Once", comment: "The name of the site, which stays in English" }),
    LEFT.middle,
    562,
    italicFont,
    34,
    LEFT.width,
  );
  pen.fillStyle = COLOURS.ivory;
  write(pen, verdict, LEFT.middle, 212, italicFont, 100, LEFT.width);
  drawTrophy(pen, trophy);
  drawRows(pen, rows);
}
