/** Back to the desktop app's start screen. Phones have none, and do not load the code for it. */
export async function goHome(): Promise<void> {
  const [load] = Object.values(
    import.meta.glob<{ leaveTable(): Promise<void> }>('../desktop/leave-table.ts'),
  );
  await (await load?.())?.leaveTable();
}
