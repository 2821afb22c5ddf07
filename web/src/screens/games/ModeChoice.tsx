import { common } from "../../messages/common";
import { play as say } from "../../messages/play";
import { Choice } from "../../ui/controls";
import { useServices } from "../services";
import "./mode.css";

/** How new deals are made. */
export function ModeChoice() {
  const { settings } = useServices();
  const { mode, level } = settings.value;
  const { gentle, classic } = common.modes;
  return (
    <div class="mode-choice">
      <Choice
        label={say.mode}
        options={{ gentle, classic }}
        value={mode}
        onChange={(mode) => settings.change({ mode })}
      />
      <p class="soft">{mode === "gentle" ? say.gentleNote : say.classicNote}</p>
      {mode === "gentle" && (
        <Choice
          label={say.level}
          options={common.levels}
          value={level}
          onChange={(level) => settings.change({ level })}
        />
      )}
    </div>
  );
}
