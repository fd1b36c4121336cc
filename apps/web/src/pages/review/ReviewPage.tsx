import { accept, GAMES, type Replay, type Result, replay } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { Link } from "wouter";
import { api } from "../../api/site.ts";
import { useTitle } from "../../device/title.ts";
import { loadReview } from "../../games/registry.ts";
import type { AskAnalysis, GameReview } from "../../games/screens.ts";
import { refuse } from "../../i18n/messages.ts";
import { worded } from "../../i18n/worded.ts";
import { Loading } from "../../ui/layout/Loading.tsx";
import { Logo } from "../../ui/pieces/Logo.tsx";
import { Failure } from "./Failure.tsx";
import { Review } from "./Review.tsx";
import { ShareActions } from "./ShareActions.tsx";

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
      open(id).then(setOpened, (error) => setOpened(refuse("fault", { error: String(error) })));
  }, [id, opened]);
  if (opened === null)
    return (
      <Loading>
        <Trans>Replaying the game…</Trans>
      </Loading>
    );
  return opened.ok ? (
    <Page id={id} {...opened.value} />
  ) : (
    <Failure why={opened} onRetry={() => setOpened(null)} />
  );
}

function Page({ id, replay, game }: Opened & { id: string }): ReactElement {
  const analysis: AskAnalysis = useCallback((schema) => api.analysis(id, schema), [id]);
  const gameName = worded(GAMES[replay.record.game].name);
  useTitle(t`${gameName} review`);
  return (
    <>
      <header className="review-bar wood">
        <Link href="/" aria-label={t`Going Once: home`}>
          <Logo />
        </Link>
      </header>
      <Review
        replay={replay}
        game={game}
        analysis={analysis}
        actions={(place) => <ShareActions id={id} game={replay.record.game} place={place} />}
      />
    </>
  );
}
