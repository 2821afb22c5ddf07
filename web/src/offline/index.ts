export { appVersion } from "../engine/bundled";
export { InstallOffer } from "./InstallOffer";
export { OfflineStatus } from "./OfflineStatus";
export { startOffline, update } from "./saving";
