package com.example.hotel.bookings;

import com.example.hotel.Paths;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;

@RequestMapping(Paths.CURRENT + "/bookings")
public interface BookingApi {
    @PostMapping
    String book(@RequestBody String booking);

    @DeleteMapping("{reference}")
    void cancel(@PathVariable("reference") String reference);
}
