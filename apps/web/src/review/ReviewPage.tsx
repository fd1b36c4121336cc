import { accept, GAMES, type Refusal, type Replay, type Result, replay } from "@going-once/rules";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { Link } from "wouter";
import { loadReview } from "../games/catalogue.ts";
import type { AskAnalysis, GameReview } from "../games/screens.ts";
import { Button } from "../look/Button.tsx";
import { Logo } from "../look/Logo.tsx";
import { api } from "../site/address.ts";
import { Loading } from "../site/Loading.tsx";
import { Notice } from "../site/Notice.tsx";
import { useTitle } from "../site/title.ts";
import { Keepsakes } from "./Keepsakes.tsx";
import { Review } from "./Review.tsx";

type Opened = { readonly replay: Replay; readonly game: GameReview };

async function open(id: string): Promise<Result<Opened>> {
  const served = await api.game(id);
  const played = served.ok ? replay(served.value) : served;
  return played.ok
    ? accept({ replay: played.value, game: await loadReview(played.value.record.game) })
    : played;
}

export default function ReviewPage({ id }: { id: string }): ReactElement {
  const [opened, setOpened] = useState<Result<Opened> | null>(null);
  // Not while rendering: React may throw a first render away, and the game would be fetched again.
  useEffect(() => {
    if (opened === null)
      open(id).then(setOpened, (error) => setOpened({ ok: false, code: "fault", message: String(error) }));
  }, [id, opened]);
  if (opened === null) return <Loading>Replaying the game…</Loading>;
  return opened.ok ? (
    <Page id={id} {...opened.value} />
  ) : (
    <Failure why={opened} onRetry={() => setOpened(null)} />
  );
}

function Page({ id, replay, game }: Opened & { id: string }): ReactElement {
  const analysis: AskAnalysis = useCallback((schema) => api.analysis(id, schema), [id]);
  useTitle(`${GAMES[replay.record.game].name} review`);
  return (
    <>
      <header className="review-bar wood">
        <Link href="/" aria-label="Going Once: home">
          <Logo />
        </Link>
      </header>
      <Review
        replay={replay}
        game={game}
        analysis={analysis}
        actions={<Keepsakes id={id} game={replay.record.game} />}
      />
    </>
  );
}

const DAMAGED = ["game-damaged", "not-a-game", "bad-header", "bad-step", "bad-tally"];

function Failure({ why: { code, message }, onRetry }: { why: Refusal; onRetry: () => void }): ReactElement {
  if (code === "no-such-game") {
    return (
      <Notice title="No such game">
        <p>{message}</p>
        <p className="soft">A review appears when its game ends. Check that none of the link was cut off.</p>
      </Notice>
    );
  }
  if (DAMAGED.includes(code)) {
    return (
      <Notice title="This game cannot be replayed">
        <p>{message}</p>
        <p className="soft">Whoever runs this server may be able to restore it from a backup.</p>
      </Notice>
    );
  }
  return (
    <Notice title="The game did not load">
      <p>{message}</p>
      <Button variant="primary" onClick={onRetry}>
        Try again
      </Button>
    </Notice>
  );
}
