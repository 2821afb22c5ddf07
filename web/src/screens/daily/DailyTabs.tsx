import { CalendarDays, Trophy, Users } from "lucide-preact";
import { daily } from "../../messages/daily";
import { useServices } from "../services";
import "./tabs.css";

const ICONS = { daily: CalendarDays, clubs: Users, awards: Trophy };
type Tab = keyof typeof ICONS;

/** The way between the three screens that grow out of the daily games. */
export function DailyTabs({ current }: { current: Tab }) {
  const { showAwards } = useServices().settings.value;
  const tabs: Tab[] = ["daily", "clubs"];
  if (showAwards || current === "awards") tabs.push("awards");
  return (
    <nav class="tabs" aria-label={daily.tabs.label}>
      {tabs.map((tab) => {
        const Icon = ICONS[tab];
        return (
          <a key={tab} href={`/${tab}`} aria-current={tab === current ? "page" : undefined}>
            <Icon aria-hidden size={18} />
            {daily.tabs[tab]}
          </a>
        );
      })}
    </nav>
  );
}
