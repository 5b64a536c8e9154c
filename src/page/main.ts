// The script of the pages that are made for pupils, which go without the teacher's far larger one.
// The teacher's page carries this one only to pass it on.
import { start } from "./start";

if (!document.getElementById("teachers-script")) start();
