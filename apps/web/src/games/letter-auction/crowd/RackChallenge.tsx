import type { Seat } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { Button } from "../../../ui/controls/Button.tsx";
import { Confirm } from "../../../ui/controls/Confirm.tsx";
import { play } from "../../../ui/effects/sound.ts";
import { nameOf } from "../../shared/names.ts";
import { TableNews } from "../news/TableNews.tsx";
import type { CrowdWordsProps } from "../props.ts";
import { useAnnouncement } from "../speech/commentary.ts";
import { WordsWatch } from "../watch/WordsWatch.tsx";
import { useWide } from "../wide.ts";
import { Invitation } from "./Invitation.tsx";
import { RackBuilding } from "./RackBuilding.tsx";
import { RackList } from "./RackList.tsx";
import "./RackChallenge.css";

/** The words phase for a spectator, who may take a player's rack and try to beat them with it. */
export default function RackChallenge(props: CrowdWordsProps): ReactElement {
  const { table, players, crowd, say } = props;
  const { rack = null, words = [] } = crowd.view.yours ?? {};
  const [isLooking, setLooking] = useState(false);
  const [wanted, setWanted] = useState<Seat | null>(null);
  const wide = useWide();
  useAnnouncement(
    say,
    rack === null ? t`You can take a player’s rack, and try to beat them.` : null,
    "crowd",
  );

  async function take(seat: Seat): Promise<void> {
    if (seat !== rack && !(await crowd.send({ type: "take-rack", seat })).ok) return;
    play("card");
    setLooking(false);
  }

  function choose(seat: Seat): void {
    if (seat !== rack && words.length > 0) setWanted(seat);
    else void take(seat);
  }

  const isBuilding = rack !== null && (wide || !isLooking);
  const racks = <RackList {...props} isBeside={isBuilding} onChoose={choose} />;
  const name = nameOf(players, wanted ?? 0);
  return (
    <>
      {isBuilding ? (
        <RackBuilding key={rack} {...props} seat={rack} words={words}>
          {!wide && (
            <Button icon="eye" onClick={() => setLooking(true)}>
              <Trans comment="A button that shows every player's tiles">Racks</Trans>
            </Button>
          )}
        </RackBuilding>
      ) : (
        <WordsWatch
          {...props}
          racks={
            <>
              {rack === null && <Invitation building={crowd.view.building} />}
              {racks}
            </>
          }
        />
      )}
      {isBuilding && wide && (
        <section className="la-side felt" aria-label={t`The racks`}>
          {racks}
          <TableNews table={table} players={players} />
        </section>
      )}
      <Confirm
        open={wanted !== null}
        title={t`Take on ${name} instead?`}
        yes={t`Change racks`}
        danger
        onYes={() => wanted !== null && void take(wanted)}
        onClose={() => setWanted(null)}
      >
        <Trans>Only one rack counts, so you lose the words that you have made.</Trans>
      </Confirm>
    </>
  );
}
