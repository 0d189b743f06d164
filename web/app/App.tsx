import { lazy, Suspense } from "react";
import { Toaster } from "sonner";
import { Route, Switch } from "wouter";
import { AsAccountIfAny, AsGuest, AsHost } from "./identity";
import { ButtonLink } from "./ui/Button";
import { CatchCrash } from "./ui/Crashed";
import { LoadingPage, Page } from "./ui/Page";
import { Empty } from "./ui/States";

// Each page is its own download, so that a player never loads the host's code or another game's.
const GUEST_PAGES = {
  "/": lazy(() => import("./home/Home")),
  "/j/:code": lazy(() => import("./join/Join")),
  "/signin": lazy(() => import("./account/SignIn")),
  "/bingo/:sessionId": lazy(() => import("./bingo/player/PlayerPage")),
  "/play/:token": lazy(() => import("./button/player/PlayPage")),
};
const OPEN_PAGES = {
  "/cards": lazy(() => import("./cards/CardsPage")),
  "/cards/:cardId": lazy(() => import("./cards/CardPage")),
  "/shared/:token": lazy(() => import("./cards/SharedCardPage")),
};
const HOST_PAGES = {
  "/host": lazy(() => import("./host/Dashboard")),
  "/host/events/:eventId": lazy(() => import("./bingo/organizer/EventPage")),
  "/host/events/:eventId/screen": lazy(() => import("./bingo/organizer/BigScreen")),
  "/host/games/:token": lazy(() => import("./button/admin/GamePage")),
  "/host/games/:token/screen": lazy(() => import("./button/admin/BigScreen")),
};
const PAGES = [
  [AsGuest, GUEST_PAGES],
  [AsAccountIfAny, OPEN_PAGES],
  [AsHost, HOST_PAGES],
] as const;

export function App() {
  return (
    <CatchCrash>
      <Suspense fallback={<LoadingPage />}>
        <Switch>
          {PAGES.flatMap(([Identity, pages]) =>
            Object.entries(pages).map(([path, Screen]) => (
              <Route key={path} path={path}>
                <Identity>
                  <Screen />
                </Identity>
              </Route>
            )),
          )}
          <Route component={NoSuchPage} />
        </Switch>
      </Suspense>
      <Toaster position="top-center" toastOptions={{ className: "toast" }} />
    </CatchCrash>
  );
}

function NoSuchPage() {
  return (
    <Page title="Wrong door" hideTitle>
      <Empty title="No party here" action={<ButtonLink to="/">Enter a code</ButtonLink>}>
        Check the link, or ask your host for the join code.
      </Empty>
    </Page>
  );
}
