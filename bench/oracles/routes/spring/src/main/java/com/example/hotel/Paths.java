package com.example.hotel;

public final class Paths {
    public static final String API = "/api";
    public static final String CURRENT = API + "/v2";
    public static final String ROOMS = "/rooms";

    private Paths() {}
}
