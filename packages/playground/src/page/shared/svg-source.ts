/** A plugin's markup is not trusted. As an image's source it can run nothing and fetch nothing. */
export function sourceOf(svg: string): string {
  const wellFormed = new TextDecoder().decode(new TextEncoder().encode(svg));
  return `data:image/svg+xml,${encodeURIComponent(wellFormed)}`;
}
