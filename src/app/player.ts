// All that plays a game, the engine included. Home shows its buttons without waiting for this file.
export { driveMenusByGamepad } from './platform/gamepad-menus';
export { connectSpeaker } from './platform/sound';
export { exposeInspector, isDebugging } from './play/debug';
export { Preview } from './play/preview';
export { PlayScreen } from './screens/play/play-screen';
