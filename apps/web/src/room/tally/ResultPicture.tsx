import { t } from "@lingui/core/macro";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { saveFile } from "../../device/save-file.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { drawResult, FONTS, HEIGHT, type Result, WIDTH } from "./picture.ts";

/** The file is made ahead, since Safari shares only in the moment of the tap. */
export function ResultPicture({ result }: { result: Result }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [file, setFile] = useState<File | null>(null);
  const draw = useEffectEvent(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    drawResult(pen, result);
    pen.canvas.toBlob((png) => png && setFile(new File([png], "going-once.png", { type: png.type })));
  });
  useEffect(() => {
    void Promise.allSettled(FONTS.map((font) => document.fonts.load(font))).then(() => draw());
  }, [JSON.stringify(result)]);

  const canShare = file !== null && navigator.canShare?.({ files: [file] });
  function share(): void {
    // It rejects when the person closes the share sheet.
    if (canShare) navigator.share({ files: [file], text: result.verdict }).catch(() => undefined);
    else if (file) saveFile(file);
  }
  return (
    <>
      <canvas ref={canvas} width={WIDTH} height={HEIGHT} role="img" aria-label={t`A picture of the result`} />
      <Button icon={canShare ? "share" : "download"} aria-disabled={!file} onClick={share}>
        {canShare ? t`Share the picture` : t`Save the picture`}
      </Button>
    </>
  );
}
