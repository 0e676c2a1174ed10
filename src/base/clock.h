/* A clock that only runs forward. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

/* Returns the seconds since some fixed moment in the past. */
double clock_seconds(void);

#endif
