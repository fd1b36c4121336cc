import { newFolder } from "../testing/folder.ts";
import { storeSuite } from "../testing/store-suite.ts";
import { openSqliteStore } from "./store.ts";

storeSuite(() => {
  const folder = newFolder();
  return () => openSqliteStore(folder);
});
