import type { ClassReport, Result } from "@going-once/rules";
import type { PastGameView } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useState } from "react";
import { api } from "../../api/site.ts";
import { saveFile } from "../../device/save-file.ts";
import { worded } from "../../i18n/worded.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { Loading } from "../../ui/layout/Loading.tsx";
import { useRoom } from "../state/context.ts";
import { reportCsv } from "./csv.ts";
import { Report } from "./Report.tsx";

function download(report: ClassReport, { game, endedAt }: PastGameView): void {
  const name = `${game}-${new Date(endedAt).toISOString().slice(0, 10)}.csv`;
  saveFile(new File([reportCsv(report)], name, { type: "text/csv;charset=utf-8" }));
}

export default function ReportSheet({
  game,
  onClose,
}: {
  game: PastGameView;
  onClose: () => void;
}): ReactElement {
  const { code, token } = useRoom();
  const { id } = game;
  const [answer, setAnswer] = useState<Result<ClassReport> | null>(null);
  useEffect(() => {
    if (answer === null) void api.report(code, token, id).then(setAnswer);
  }, [answer, code, token, id]);

  const footer = answer?.ok && (
    <Button variant="primary" icon="download" onClick={() => download(answer.value, game)}>
      <Trans>Download as CSV</Trans>
    </Button>
  );
  return (
    <Sheet open title={t`Teacher’s report`} onClose={onClose} footer={footer}>
      {answer === null && <Loading />}
      {answer?.ok && <Report report={answer.value} />}
      {answer?.ok === false && (
        <div className="column">
          <p className="bad" role="alert">
            {worded(answer)}
          </p>
          <Button onClick={() => setAnswer(null)}>
            <Trans>Try again</Trans>
          </Button>
        </div>
      )}
    </Sheet>
  );
}
