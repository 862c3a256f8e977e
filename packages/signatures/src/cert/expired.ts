import { namePeer } from "./peer.ts";
import { dismissRenewed } from "./renewed.ts";
import { checkExpiry, isKubeletClient } from "./validity.ts";

export default [dismissRenewed, namePeer, checkExpiry((certificate) => !isKubeletClient(certificate))];
