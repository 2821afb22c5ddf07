import { common } from "../../messages/common";
import { play as say } from "../../messages/play";
import { changeSettings, settings } from "../../storage/settings";
import { Choice } from "../../ui/controls";
import "./mode.css";

/** How new deals are made. */
export function ModeChoice() {
  const { mode, level } = settings.value;
  const { gentle, classic } = common.modes;
  return (
    <div class="mode-choice">
      <Choice
        label={say.mode}
        options={{ gentle, classic }}
        value={mode}
        onChange={(mode) => changeSettings({ mode })}
      />
      <p class="soft">{mode === "gentle" ? say.gentleNote : say.classicNote}</p>
      {mode === "gentle" && (
        <Choice
          label={say.level}
          options={common.levels}
          value={level}
          onChange={(level) => changeSettings({ level })}
        />
      )}
    </div>
  );
}
