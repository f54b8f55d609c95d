package com.example.hotel.guests;

import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

public abstract class RecordController {
    @GetMapping("/{id}")
    public String find(@PathVariable("id") long id) {
        return kind() + " " + id;
    }

    protected abstract String kind();
}
