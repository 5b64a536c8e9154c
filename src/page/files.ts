// Files in and out, without a network.
import { byId } from "./dom";
import { tr } from "./messages";

// One byte more than the core takes is enough for it to refuse a file that is too large.
const mostBytes = 256 * 2 ** 20 + 1;

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
}

/** Selects the field's text and copies it. If copying is refused, the player can still do it. */
function copyText(field: HTMLTextAreaElement): boolean {
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- A frame gets no clipboard API.
  return document.execCommand("copy");
}

/** Makes the button copy the field's text, and say for a moment that it has. */
function copyWith(button: HTMLElement, field: HTMLTextAreaElement): void {
  button.onclick = () => {
    button.classList.toggle("done", copyText(field));
    setTimeout(() => button.classList.remove("done"), 2000);
  };
}

/** Shows text to copy, with a sentence that says what to do with it. */
export function offerText(advice: string, text: string, qrCode = ""): void {
  byId("file-instead").hidden = true;
  const picture = byId("qr-code", HTMLImageElement);
  picture.hidden = !qrCode;
  if (qrCode) picture.src = qrCode;
  const field = byId("text-to-copy", HTMLTextAreaElement);
  field.value = text;
  byId("copy-advice").textContent = advice;
  copyWith(byId("copy-text"), field);
  byId("copying", HTMLDialogElement).showModal();
}

/** Downloads a file, and gives its name. A frame may block that, so there we offer its text too. */
export function offerFile(name: string, type: string, content: BlobPart): string {
  const link = document.createElement("a");
  link.download = name.replace(/[^\p{L}\p{M}\p{N}.]+/gu, "-").replace(/^[-.]+|-(?=\.)/g, "");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  const file = link.download;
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
