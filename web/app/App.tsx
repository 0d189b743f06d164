import { QUERY_OPTIONS } from "@partyline/client/react";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { Toaster } from "sonner";
import { Route, Switch } from "wouter";
import { AsGuest, AsHost } from "./identity";
import { ButtonLink } from "./ui/Button";
import { CatchCrash } from "./ui/Crashed";
import { Page } from "./ui/Page";
import { Empty, Loading } from "./ui/States";

// Each page is its own download, so that a player never loads the host's code or another game's.
const GUEST_PAGES = {
  "/": lazy(() => import("./home/Home")),
  "/j/:code": lazy(() => import("./join/Join")),
  "/signin": lazy(() => import("./account/SignIn")),
  "/bingo/:sessionId": lazy(() => import("./bingo/player/PlayerPage")),
};
const HOST_PAGES = {
  "/host": lazy(() => import("./host/Dashboard")),
  "/host/events/:eventId": lazy(() => import("./bingo/organizer/EventPage")),
  "/host/events/:eventId/screen": lazy(() => import("./bingo/organizer/BigScreen")),
};

const queries = new QueryClient({
  defaultOptions: { queries: QUERY_OPTIONS, mutations: QUERY_OPTIONS },
});

export function App() {
  return (
    <CatchCrash>
      <QueryClientProvider client={queries}>
        <Suspense
          fallback={
            <Page title="Partyline" hideTitle>
              <Loading />
            </Page>
          }
        >
          <Switch>
            {Object.entries(GUEST_PAGES).map(([path, Screen]) => (
              <Route key={path} path={path}>
                <AsGuest>
                  <Screen />
                </AsGuest>
              </Route>
            ))}
            {Object.entries(HOST_PAGES).map(([path, Screen]) => (
              <Route key={path} path={path}>
                <AsHost>
                  <Screen />
                </AsHost>
              </Route>
            ))}
            <Route component={NoSuchPage} />
          </Switch>
        </Suspense>
        <Toaster position="top-center" toastOptions={{ className: "toast" }} />
      </QueryClientProvider>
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
