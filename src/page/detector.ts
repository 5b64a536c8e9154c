// Only a teacher reads lists, so the detector of encodings is a script of its own, which the pages
// that are made for pupils go without.
import { detect } from "chardet";

declare global {
  interface Window {
    detectEncoding?: typeof detect;
  }
}

window.detectEncoding = detect;
