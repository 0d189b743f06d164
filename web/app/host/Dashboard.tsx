import { SignOut } from "../account/SignOut";
import { BingoEvents } from "../bingo/organizer/BingoEvents";
import { GamesSection } from "../button/admin/GamesSection";
import { CardsSection } from "../cards/CardsSection";
import { Page } from "../ui/Page";

export default function Dashboard() {
  return (
    <Page title="Your parties" actions={<SignOut />}>
      <BingoEvents />
      <GamesSection />
      <CardsSection />
    </Page>
  );
}
