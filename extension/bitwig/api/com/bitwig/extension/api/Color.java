package com.bitwig.extension.api;

public class Color {
    public static Color fromRGB255(int red, int green, int blue) { return null; }
    public int getRed255() { return 0; }
    public int getGreen255() { return 0; }
    public int getBlue255() { return 0; }
}
