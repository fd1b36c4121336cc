import { parseRoomCode } from "@going-once/protocol";
import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { Redirect, Route, Router, Switch } from "wouter";
import { Home } from "../home/Home.tsx";
import { Door } from "../join/Door.tsx";
import { SITE } from "./address.ts";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { Loading } from "./Loading.tsx";
import { Notice } from "./Notice.tsx";
import { orReload } from "./upgrade.ts";

const BigScreen = lazy(() => orReload(import("../room/tv/BigScreen.tsx")));
const ReviewPage = lazy(() => orReload(import("../review/ReviewPage.tsx")));

function atCode(typed: string, suffix: string, page: (code: string) => ReactNode): ReactNode {
  const code = parseRoomCode(typed);
  if (code === null) {
    return (
      <Notice title="No such room">
        <p>That link has no room code in it. A code has six characters: check that none was cut off.</p>
      </Notice>
    );
  }
  return code === typed ? page(code) : <Redirect to={`/r/${code}${suffix}`} replace />;
}

export function App(): ReactElement {
  return (
    <Router base={new URL(SITE).pathname.slice(0, -1)}>
      <ErrorBoundary>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/" component={Home} />
            <Route path="/r/:typed">
              {({ typed }) => atCode(typed, "", (code) => <Door key={code} code={code} />)}
            </Route>
            <Route path="/r/:typed/tv">
              {({ typed }) => atCode(typed, "/tv", (code) => <BigScreen key={code} code={code} />)}
            </Route>
            <Route path="/g/:id">{({ id }) => <ReviewPage key={id} id={id} />}</Route>
            <Route>
              <Notice title="No such page">
                <p>There is nothing at this address.</p>
              </Notice>
            </Route>
          </Switch>
        </Suspense>
      </ErrorBoundary>
    </Router>
  );
}
