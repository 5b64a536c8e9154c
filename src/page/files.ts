// Files in and out, without a network.
import { byId, make } from "./dom";
import { tr } from "./messages";

// One byte more than the core takes is enough for it to refuse a file that is too large.
const mostBytes = 256 * 2 ** 20 + 1;

/** What cannot be read, such as a folder, gives no bytes. */
export async function bytesOf(file: Blob): Promise<Uint8Array> {
  const content = file.slice(0, mostBytes).arrayBuffer();
  return new Uint8Array(await content.catch(() => new ArrayBuffer(0)));
}

/** The button says for a moment that it has. If copying is refused, the text is left selected. */
function copyText(): void {
  byId("text-to-copy", HTMLTextAreaElement).select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- A frame gets no clipboard API.
  byId("copy-text").classList.toggle("done", document.execCommand("copy"));
  setTimeout(() => byId("copy-text").classList.remove("done"), 2000);
}

/** Shows text to copy, with a sentence that says what to do with it. */
export function offerText(advice: string, text: string, qrCode = ""): void {
  byId("file-instead").hidden = true;
  const picture = byId("qr-code", HTMLImageElement);
  picture.hidden = !qrCode;
  if (qrCode) picture.src = qrCode;
  byId("text-to-copy", HTMLTextAreaElement).value = text;
  byId("copy-advice").textContent = advice;
  byId("copy-text").onclick = copyText;
  byId("copying", HTMLDialogElement).showModal();
}

/** Downloads a file, and gives its name. A frame may block that, so there we offer its text too. */
export function offerFile(name: string, type: string, content: BlobPart): string {
  const file = name.replace(/[^\p{L}\p{M}\p{N}.]+/gu, "-").replace(/^[-.]+|-(?=\.)/g, "");
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { download: file, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (window !== top && typeof content === "string")
    offerText(tr("If no file arrived, copy this text and save it as {file}.", { file }), content);
  return file;
}

export function onChoose(input: HTMLInputElement, take: (files: File[]) => Promise<void>): void {
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // So that the same file can be chosen again, once it is mended.
    void take(files);
  };
}

export function onDrop(take: (files: File[]) => Promise<void>): void {
  const light = (on: boolean) => document.body.classList.toggle("dropping", on);
  document.ondragleave = () => light(false);
  document.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    light(true);
  };
  document.ondrop = (event) => {
    light(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void take([...event.dataTransfer.files]);
  };
}
