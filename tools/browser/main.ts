// The one script of every page.
import { enableCopying } from "./copy.js";
import { showFields } from "./fields.js";
import { enableSearch } from "./search.js";

enableSearch();
enableCopying();
showFields();
