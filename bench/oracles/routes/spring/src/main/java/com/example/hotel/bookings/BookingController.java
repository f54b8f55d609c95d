package com.example.hotel.bookings;

import static org.springframework.web.bind.annotation.RequestMethod.PATCH;
import static org.springframework.web.bind.annotation.RequestMethod.PUT;

import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class BookingController implements BookingApi {
    @Override
    public String book(String booking) {
        return booking;
    }

    @Override
    public void cancel(String reference) {}

    @RequestMapping(
            path = "/{reference}/dates",
            method = {PUT, PATCH})
    public void move(@PathVariable("reference") String reference) {}
}
