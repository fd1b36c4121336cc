import { type ReactElement, useRef, useState } from "react";
import { usePreference } from "../device/preference.ts";
import { Button, IconButton } from "./controls/Button.tsx";
import { Segmented } from "./controls/Segmented.tsx";
import { Sheet } from "./controls/Sheet.tsx";
import { Stepper } from "./controls/Stepper.tsx";
import { Switch } from "./controls/Switch.tsx";
import { CountUp } from "./effects/CountUp.tsx";
import { fly } from "./effects/motion.ts";
import { muted, play } from "./effects/sound.ts";
import { SeatEmblem } from "./icons/SeatEmblem.tsx";
import { CountdownBar, CountdownRing } from "./pieces/Countdown.tsx";
import { Logo } from "./pieces/Logo.tsx";
import { PlayerName } from "./pieces/PlayerName.tsx";
import { CardButton, PlayingCard } from "./pieces/PlayingCard.tsx";
import { Tile, TileButton } from "./pieces/Tile.tsx";
import { Tokens } from "./pieces/Tokens.tsx";
import { theme } from "./theme/theme.ts";

const NAMES = [
  "Ann",
  "<b>x</b>",
  "مريم",
  "W".repeat(24),
  "🎩🎩",
  "Fay",
  "Gus",
  "Hal",
  "Ida",
  "Jo",
  "Kit",
  "Lou",
];
const ICONS = ["gavel", "pause", "chat", "book", "share", "crown", "shuffle", "people"] as const;

function Pieces(): ReactElement {
  const [up, setUp] = useState(false);
  const lot = useRef<HTMLButtonElement>(null);
  const buyer = useRef<HTMLSpanElement>(null);
  function sell(): void {
    play("gavel");
    void fly(lot.current, buyer.current);
  }
  return (
    <section className="felt rimmed column">
      <div className="row" style={{ paddingBottom: "1rem" }}>
        <Tile letter="G" size="sm" />
        <Tile letter="G" />
        <Tile letter="A" selected />
        <Tile letter="V" missing />
        <Tile letter="E" dimmed />
        <Tile letter={null} />
        <TileButton ref={lot} letter="L" onClick={sell} />
        <span className="stamp">Sold</span>
        <span ref={buyer}>
          <Tokens count={25} />
        </span>
        <CountdownRing remainingMs={95_000} totalMs={120_000} running />
      </div>
      <div className="row">
        <PlayingCard value={-12} tie="L" size="xs" />
        <PlayingCard value={-12} tie="L" />
        <PlayingCard value={12} tie="A" selected />
        <PlayingCard value={-3} tie="B" dimmed />
        <CardButton value={up ? 6 : null} tie="C" onClick={() => setUp(!up)} />
      </div>
      <div className="row">
        {NAMES.map((name, seat) => (
          <PlayerName
            key={name}
            seat={seat}
            name={name}
            you={seat === 0}
            bot={seat === 5}
            away={seat === 6}
          />
        ))}
        <SeatEmblem seat="auctioneer" paddle />
        <SeatEmblem seat={null} />
      </div>
      <CountdownBar remainingMs={20_000} totalMs={30_000} running />
    </section>
  );
}

function Controls(): ReactElement {
  const [look, setLook] = usePreference(theme);
  const [silent, setSilent] = usePreference(muted);
  const [amount, setAmount] = useState(12);
  const [open, setOpen] = useState(false);
  const themes = (["system", "light", "dark"] as const).map((value) => ({ value, label: value }));
  return (
    <section className="paper framed column">
      <h2 className="ruled">Conditions of sale</h2>
      <Segmented label="Theme" options={themes} value={look} onChange={setLook} />
      <Switch
        label="Sound"
        hint="Bids, calls and the gavel"
        checked={!silent}
        onChange={(on) => setSilent(!on)}
      />
      <Stepper label="Maximum" value={amount} min={5} max={50} onChange={setAmount} />
      <p className="leader">
        <span>Ten times that</span>
        <CountUp value={amount * 10} />
      </p>
      <div className="row">
        <Button variant="primary" large keyHint="B" onClick={() => play("bid")}>
          Bid 4
        </Button>
        <Button icon="book" onClick={() => setOpen(true)}>
          Rules
        </Button>
        <Button variant="danger">End the auction</Button>
        <Button disabled>Pass</Button>
        <input aria-label="Name" placeholder="Your name" />
      </div>
      <Sheet open={open} title="Rules" onClose={() => setOpen(false)}>
        The highest bid takes the lot.
      </Sheet>
    </section>
  );
}

export default {
  kit: (): ReactElement => (
    <main className="page column">
      <header className="wood row">
        <h1>
          <Logo />
        </h1>
        {ICONS.map((icon) => (
          <IconButton key={icon} icon={icon} label={icon} />
        ))}
      </header>
      <Pieces />
      <Controls />
    </main>
  ),
};
