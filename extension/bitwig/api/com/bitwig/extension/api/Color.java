package com.bitwig.extension.api;

public class Color {}
