export type Theme = 'auto' | 'light' | 'dark';

export function savedTheme(): Theme {
  return (localStorage.getItem('theme') as Theme | null) ?? 'auto';
}

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  localStorage.setItem('theme', theme);
}
