/** A patch for one file as git writes it. `rows` are the lines of one hunk, each with its mark. */
export function patchOf(file, rows) {
  const count = (otherSide) => rows.split('\n').filter((row) => !row.startsWith(otherSide)).length;
  const header = `diff --git a/${file} b/${file}\n--- a/${file}\n+++ b/${file}`;
  return `${header}\n@@ -1,${count('+')} +1,${count('-')} @@\n${rows}\n`;
}
