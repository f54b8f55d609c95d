package com.example.hotel.rooms;

import static com.example.hotel.Paths.ROOMS;

import com.example.hotel.Paths;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping({Paths.API + "/v1" + ROOMS, Paths.CURRENT + ROOMS})
public class RoomController {
    private static final String ROOM = "/{number:\\d{3}}";

    @GetMapping
    public String list() {
        return "[]";
    }

    @GetMapping(value = ROOM, produces = "application/json")
    public String show(@PathVariable("number") int number) {
        return describe(number);
    }

    @PostMapping(consumes = "application/json", path = ROOM + "/cleaning")
    public void clean(@PathVariable("number") int number) {}

    public String describe(int number) {
        return "{\"number\": " + number + "}";
    }
}
