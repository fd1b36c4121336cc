import { parseRoomCode } from "@going-once/protocol";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { Redirect, Route, Router, Switch } from "wouter";
import { SITE } from "../api/site.ts";
import { unhidden } from "../device/hidden-address.ts";
import { withMessages } from "../games/registry.ts";
import { Home } from "../pages/home/Home.tsx";
import { RoomRoute } from "../pages/join/RoomRoute.tsx";
import { CardPage } from "../ui/layout/CardPage.tsx";
import { ErrorBoundary } from "../ui/layout/ErrorBoundary.tsx";
import { Loading } from "../ui/layout/Loading.tsx";

const BigScreen = lazy(() => withMessages(() => import("../room/tv/BigScreen.tsx"), ["show"]));
const ReviewPage = lazy(() =>
  withMessages(() => import("../pages/review/ReviewPage.tsx"), ["match", "review"]),
);

const DealPage = lazy(() => withMessages(() => import("../pages/deal/DealPage.tsx"), ["deal"]));
const RecordPage = lazy(() => withMessages(() => import("../pages/record/RecordPage.tsx"), ["record"]));

function atCode(typed: string, suffix: string, page: (code: string) => ReactNode): ReactNode {
  const code = parseRoomCode(typed);
  if (code === null) {
    return (
      <CardPage title={t`No such room`}>
        <p>
          <Trans>
            That link has no room code in it. A code has six characters: check that none was cut off.
          </Trans>
        </p>
      </CardPage>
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
            <Route path="/record" component={RecordPage} />
            <Route path="/r/:typed">
              {({ typed }) => atCode(unhidden(typed), "", (code) => <RoomRoute key={code} code={code} />)}
            </Route>
            <Route path="/r/:typed/tv">
              {({ typed }) => atCode(typed, "/tv", (code) => <BigScreen key={code} code={code} />)}
            </Route>
            <Route path="/g/:id">{({ id }) => <ReviewPage key={id} id={id} />}</Route>
            <Route path="/d/:id">{({ id }) => <DealPage key={id} id={id} />}</Route>
            <Route>
              <CardPage title={t`No such page`}>
                <p>
                  <Trans>There is nothing at this address.</Trans>
                </p>
              </CardPage>
            </Route>
          </Switch>
        </Suspense>
      </ErrorBoundary>
    </Router>
  );
}
