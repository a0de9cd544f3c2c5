import type { Clock, ModuleTree } from "../../generated/wire";
import { ShowLink } from "../components/ShowLink";
import { printable } from "../format";
import { useView } from "../state/useResult";
import { OUTSIDE_KEY } from "./node";

interface Props {
  name: string;
  /** The clock to switch to, if only one shows what the link is about. */
  clock?: Clock;
}

/** Selects a module or an outside row, given by its name or its key. */
export function OwnerLink({ name, clock }: Props) {
  const key = ownerKey(useView().tree, name);
  const ownerName = key.startsWith(OUTSIDE_KEY) ? key.slice(OUTSIDE_KEY.length) : key;
  return <ShowLink target={{ view: "tree", row: key, clock }}>{printable(ownerName)}</ShowLink>;
}

export function ownerKey(tree: ModuleTree, name: string): string {
  const isOutside =
    tree.outside.some((row) => row.name === name) && tree.modules.every((row) => row.path !== name);
  return isOutside ? OUTSIDE_KEY + name : name;
}
