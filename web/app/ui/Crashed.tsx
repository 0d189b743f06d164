import { Component, type ReactNode } from "react";
import { Page } from "./Page";
import { Failed } from "./States";

const CAUSE = new Error("Check your connection, then try again. Your place is safe.");

export function Crashed() {
  return (
    <Page title="Partyline" hideTitle>
      <Failed error={CAUSE} onRetry={() => location.reload()} />
    </Page>
  );
}

/** Mostly for a page's code that did not arrive over bad Wi-Fi. */
export class CatchCrash extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override render() {
    return this.state.hasCrashed ? <Crashed /> : this.props.children;
  }
}
