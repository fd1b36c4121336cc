import { openSqliteStore } from "./store.ts";
import { newFolder } from "../testing/folder.ts";
import { storeSuite } from "../testing/store-suite.ts";

storeSuite(() => {
  const folder = newFolder();
  return () => openSqliteStore(folder);
});
