#include "ui/motion.h"

#include "ui/geometry.h"

float motion_progress(const Motion *motion, double now) {
    if (motion->step == 0 || now >= motion->start + motion->seconds)
        return 1;
    return clamped((float)((now - motion->start) / motion->seconds), 0, 1);
}
