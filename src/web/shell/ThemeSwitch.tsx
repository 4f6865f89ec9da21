import { Moon, Sun, SunMoon } from "lucide-react";
import { type ReactNode, useLayoutEffect } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { IconButton } from "../kit/Button.tsx";

const THEMES = {
  system: { name: "as the system", icon: SunMoon, next: "dark" },
  dark: { name: "night", icon: Moon, next: "light" },
  light: { name: "day", icon: Sun, next: "system" },
} as const;

const useTheme = create(persist(() => ({ theme: "system" as keyof typeof THEMES }), { name: "keelson-theme" }));

export function ThemeSwitch(): ReactNode {
  const { theme } = useTheme();
  const { name, icon, next } = THEMES[theme] ?? THEMES.system;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  const label = `Colours: ${name}. Switch to ${THEMES[next].name}`;
  return <IconButton icon={icon} label={label} onPress={() => useTheme.setState({ theme: next })} />;
}
