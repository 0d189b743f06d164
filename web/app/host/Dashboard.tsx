import { SignOut } from "../account/SignOut";
import { BingoEvents } from "../bingo/organizer/BingoEvents";
import { Page } from "../ui/Page";

export default function Dashboard() {
  return (
    <Page title="Your parties" actions={<SignOut />}>
      <BingoEvents />
    </Page>
  );
}
