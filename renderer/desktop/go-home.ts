/** Back to the desktop app's start screen. Phones have none, and do not load the code for it. */
export async function goHome(): Promise<void> {
  const { leaveTable } = await import('./host-table');
  await leaveTable();
}
