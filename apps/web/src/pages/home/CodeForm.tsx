import { parseRoomCode } from "@going-once/protocol";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { Button } from "../../ui/controls/Button.tsx";

export function CodeForm(): ReactElement {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState("");
  const [isWrong, setWrong] = useState(false);
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        const code = parseRoomCode(typed);
        if (code) navigate(`/r/${code}`);
        else setWrong(true);
      }}
    >
      <label className="visually-hidden" htmlFor="room-code">
        <Trans>Room code</Trans>
      </label>
      <div className="home-code">
        <input
          id="room-code"
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setWrong(false);
          }}
          placeholder={t`Got a code or a link?`}
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          aria-invalid={isWrong}
          aria-describedby="room-code-problem"
        />
        <Button type="submit">
          <Trans>Join</Trans>
        </Button>
      </div>
      <p id="room-code-problem" className="bad small" role="alert">
        {isWrong && t`That is not a room code. A code has six characters, and no vowels.`}
      </p>
    </form>
  );
}
