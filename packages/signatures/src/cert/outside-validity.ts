import { namePeer } from "./peer.ts";
import { dismissRenewed } from "./renewed.ts";

export default [dismissRenewed, namePeer];
