// Mistakes that the bridge's types must catch. Nothing runs this: the page's build checks it with
// the script, and fails if one of these lines is accepted.
import { core } from "../../src/page/core";

// @ts-expect-error There is no such command.
core.guess_letter("e");
// @ts-expect-error An argument is missing.
core.rename("Ada");
// @ts-expect-error A flag is not a text.
core.made_game("fun", "yes");
// @ts-expect-error The enum has no such value.
core.type_cell(0, "picture", "");
// @ts-expect-error The answer has no such member.
core.look().board?.secret;
// @ts-expect-error There may be no board.
core.look().board.lives;
