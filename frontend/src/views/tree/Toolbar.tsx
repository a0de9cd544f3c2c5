import type { Clock } from "../../generated/wire";
import { Button } from "../../shared/components/Button";
import { FilterBox } from "../../shared/components/FilterBox";
import { PeakInput } from "../../shared/components/PeakInput";
import { counted } from "../../shared/format";
import type { Choices, Update } from "../../shared/state/choices";
import { ExportButton } from "../../shared/table/ExportButton";
import { isList } from "./arrange";
import type { TreeModel } from "./useTree";

interface Props {
  model: TreeModel;
  choices: Choices;
  update: Update;
  onLeaveSearch: () => void;
  hasRates: boolean;
  clock: Clock;
  csv: () => string;
}

export function Toolbar({ model, choices, update, onLeaveSearch, hasRates, clock, csv }: Props) {
  return (
    <div class="toolbar tree-tools">
      <FilterBox
        label="Search modules"
        placeholder="Path or class"
        text={choices.search}
        onInput={model.search}
        onLeave={onLeaveSearch}
      >
        <span role="status">
          {model.matches !== null && counted(model.matches, "match", "matches")}
        </span>
      </FilterBox>
      <Button
        label="Expand all"
        icon="expand"
        shortcut="e"
        onClick={() => model.setAllOpen(true)}
      />
      <Button
        label="Collapse all"
        icon="collapse"
        shortcut="c"
        onClick={() => model.setAllOpen(false)}
      />
      <span class="divider" />
      <Button
        label="Fold repeats"
        icon="fold"
        shortcut="r"
        isPressed={choices.fold}
        disabled={isList(choices)}
        onClick={() => update({ fold: !choices.fold })}
      />
      <Button
        label="Group by class"
        icon="group"
        shortcut="g"
        isPressed={choices.byClass}
        onClick={model.toggleClasses}
      />
      <Button
        label="Slowest layers"
        icon="list"
        shortcut="f"
        isPressed={choices.flat}
        onClick={model.toggleFlat}
      />
      <span class="spacer" />
      {hasRates && <PeakInput peak="peakTflops" {...{ choices, update }} />}
      <ExportButton name={choices.phase ? `${clock}-${choices.phase}` : clock} csv={csv} />
      <Button
        label="Details"
        icon="pane"
        shortcut="i"
        isPressed={!choices.hidesDetails}
        onClick={() => update({ hidesDetails: !choices.hidesDetails })}
      />
    </div>
  );
}
